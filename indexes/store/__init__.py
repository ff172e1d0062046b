"""The SQLite record. All the SQL is here."""
