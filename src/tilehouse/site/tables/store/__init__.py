"""All the SQL of tables."""
