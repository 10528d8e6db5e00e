"""The server, its pages and the tables in the browser."""
