### The header, banners, dialogs and controls that every page has.
