"""What a browser fetches: the page's committed build, its pictures and its words."""
