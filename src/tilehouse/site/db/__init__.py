"""The database, on SQLite or PostgreSQL: connections, migrations and backups."""
