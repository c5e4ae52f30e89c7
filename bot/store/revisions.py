"""Which release's schema a database has, and Alembic's steps from one to the next."""

from pathlib import Path

import sqlalchemy as sa
from alembic import command
from alembic.config import Config
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory

import bot
from rules.core.say import Refusal
from rules.core.values import Text


def migrations_folder() -> Path:
    package = Path(bot.__file__).parent
    # The wheel carries the migrations inside the package; a checkout has them beside it.
    return package / "migrations" if (package / "migrations").is_dir() else package.parent / "migrations"


def known() -> list[str]:
    """The latest first."""
    return [script.revision for script in ScriptDirectory(migrations_folder()).walk_revisions()]


def revision_of(connection: sa.Connection) -> str | None:
    """None for a database with no schema yet. One from a newer release is refused."""
    found = MigrationContext.configure(connection).get_current_revision()
    if found is not None and found not in known():
        raise Refusal("database-newer", found=Text(found), known=Text(known()[0]))
    return found


def upgrade(connection: sa.Connection, revision: str = "head") -> None:
    config = Config()
    config.set_main_option("script_location", str(migrations_folder()).replace("%", "%%"))
    config.attributes["connection"] = connection
    command.upgrade(config, revision)
