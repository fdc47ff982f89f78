# Left out of the site's search, so that the manual comes first.
search: false
