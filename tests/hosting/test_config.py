"""`.env` files as people really save them."""

from pathlib import Path

import pytest

from bot.hosting.config import Config, read_config
from bot.store.engines import url_of
from rules.core.say import Refusal
from tests.support.terminal import arbitro

TOKEN = "MTIz.Gab-c.x_yz"
POSTGRES = "postgres://me:pa$word@db/arbitro"


@pytest.fixture(autouse=True)
def _in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in Config.model_fields:
        monkeypatch.delenv(name.upper(), raising=False)


def saved(text, encoding="utf-8", name=".env"):
    Path(name).write_bytes(text.encode(encoding))
    return read_config()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize(
    "line",
    [
        "DISCORD_TOKEN={}",
        "discord_token = {} ",
        'export DISCORD_TOKEN="{}"',
        "DISCORD_TOKEN=“{}”",
        "DISCORD_TOKEN=Bot {}  # il mio",
        "DISCORD_TOKEN=<{}>",
    ],
)
def test_the_token_is_read(line, encoding):
    config = saved(f"{line.format(TOKEN)}\r\n\r\n# perché\r\nOTHER=1\r\nSHARD_COUNT=\r\n", encoding)
    assert (config.token(), config.shard_count) == (TOKEN, None)
    assert TOKEN not in repr(config)


def test_notepads_txt_is_found_and_the_environment_wins(monkeypatch):
    monkeypatch.setenv("MESSAGE_CONTENT", "no")
    monkeypatch.setenv("DISCORD_TOKEN", "")
    config = saved(f"DISCORD_TOKEN={TOKEN}\nMESSAGE_CONTENT=true\nDATABASE_URL={POSTGRES}", name=".env.txt")
    assert (config.token(), config.message_content) == (TOKEN, False)
    assert url_of(config.database_url).password == "pa$word"


def test_the_example_gives_the_defaults():
    example = (Path(__file__).parents[2] / ".env.example").read_text(encoding="utf-8")
    assert saved(example) == Config()


@pytest.mark.parametrize(("typed", "shards"), [("0-2", [0, 1, 2]), ("3, 0-1", [0, 1, 3]), ("[1,2]", [1, 2])])
def test_shards(typed, shards):
    assert saved(f"DATABASE_URL={POSTGRES}\nSHARD_COUNT=4\nSHARD_IDS={typed}").shards() == shards


@pytest.mark.parametrize(
    ("text", "key"),
    [
        ("SHARD_IDS=0", "config-bad"),
        ("SHARD_COUNT=4\nSHARD_IDS=2-4", "config-bad"),
        ("SHARD_COUNT=4\nSHARD_IDS=3-1", "config-bad"),
        ("SHARD_COUNT=4\nSHARD_IDS=0-1", "shards-need-postgres"),
        ("SHARD_COUNT=0", "config-bad"),
        ("MESSAGE_CONTENT=maybe", "config-bad"),
        ("\x01\x02\x03\x04", "config-unreadable"),
    ],
)
def test_bad_settings_are_refused(text, key):
    with pytest.raises(Refusal) as refused:
        saved(text).shards()
    assert refused.value.say.key == key


def test_a_token_pasted_alone_is_named_by_its_line_and_not_repeated():
    Path(".env").write_text(f"# Mine\n\n\n{TOKEN}\n")
    code, _, err = arbitro("doctor")
    assert code == 2 and err.startswith("Line 4 of .env") and TOKEN not in err


@pytest.mark.parametrize("address", ["mysql://db/arbitro", "sqlite://", "postgresql://db:port/x", "://"])
def test_an_address_of_no_known_database_is_refused(address):
    with pytest.raises(Refusal, match="database-bad-url"):
        url_of(address)
