from tilehouse.site.tables.sessions import Sessions as Sessions
