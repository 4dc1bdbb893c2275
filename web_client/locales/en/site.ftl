### The server puts these in the page's HTML, so they show before any script has run.

site-description = Same cards, same clock. Come and race at Spider Solitaire.
site-needs-javascript = Spider Race needs JavaScript to deal the cards.
site-unstarted = Spider Race could not start
site-unstarted-why = Check your connection and try again. If it still does not start, your browser may be too old: it needs Safari 16.5, Firefox 121, Chrome or Edge 112, or newer.
site-retry = Try again
