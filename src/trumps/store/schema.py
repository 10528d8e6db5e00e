"""The database's tables. A change here needs a migration in migrations/versions."""

from sqlalchemy import Boolean, Column, Double, Integer, LargeBinary, MetaData, Table, Text

metadata = MetaData()

tables = Table(
    "tables",
    metadata,
    Column("code", Text, primary_key=True),
    Column("sequence", Integer, nullable=False),
    Column("document", LargeBinary, nullable=False),
    Column("playing", Boolean, nullable=False),
    Column("changed_at", Double, nullable=False),
)

# The primary key is what stops two servers from both making a table's next move.
entries = Table(
    "entries",
    metadata,
    Column("code", Text, primary_key=True),
    Column("sequence", Integer, primary_key=True, autoincrement=False),
    Column("game_number", Integer, nullable=False),
    Column("data", LargeBinary, nullable=False),
)

members = Table(
    "members",
    metadata,
    Column("code", Text, primary_key=True),
    Column("device", Text, primary_key=True, index=True),
)

blobs = Table(
    "blobs",
    metadata,
    Column("digest", Text, primary_key=True),
    Column("stored_at", Double, nullable=False),
    Column("data", LargeBinary, nullable=False),
)

# Who needs a blob: a table's code holds its decks, and a deck's digest holds its pictures.
holds = Table(
    "holds",
    metadata,
    Column("holder", Text, primary_key=True),
    Column("digest", Text, primary_key=True, index=True),
)

settings = Table(
    "settings",
    metadata,
    Column("name", Text, primary_key=True),
    Column("value", Text, nullable=False),
)

servers = Table(
    "servers",
    metadata,
    Column("id", Text, primary_key=True),
    Column("seen_at", Double, nullable=False),
    Column("present", LargeBinary, nullable=False),
)
