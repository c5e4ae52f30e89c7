"""Just enough of Discord's API and gateway, on loopback, for a bot in another process."""

import asyncio
import contextlib
import json
import re
import time
from dataclasses import dataclass

from aiohttp import web

from bot.snowflakes import id_at

TOKEN = "MTIzNDU2Nzg5.Gfake0.a-token-that-only-the-fake-takes"
APPLICATION = 123456789
_BOT = {"id": str(APPLICATION), "username": "Arbitro", "discriminator": "0", "avatar": None, "bot": True}
_EVERYTHING = str(2**50 - 1)
_PRIVATE, _CONTENT_INTENT, _CONTENT_FLAG = 1 << 6, 1 << 15, 1 << 19


async def until(condition, seconds=90):
    async with asyncio.timeout(seconds):
        while not condition():  # noqa: ASYNC110
            await asyncio.sleep(0.01)


@dataclass
class Sent:
    """A message from the bot. `answers` is the id of an interaction."""

    channel: int
    message: dict
    answers: int | None = None

    @property
    def text(self):
        return json.dumps([self.message["content"], self.message["embeds"]], ensure_ascii=False)

    @property
    def private(self):
        return bool(self.message["flags"] & _PRIVATE)

    @property
    def buttons(self):
        return [each for row in self.message["components"] for each in row["components"] if each["type"] == 2]


class FakeDiscord:
    def __init__(self):
        self.guilds = {}
        """From each server to its channels."""
        self.content_intent = True
        self.sent = []
        self._first_flags = {}
        self.identified = []
        self.requests = []
        self.taking_posts = asyncio.Event()
        """While it is clear, the bot's messages hang."""
        self.taking_posts.set()
        self._sockets, self._channels_of, self._last_id, self._sequence = {}, {}, 0, 0

    async def __aenter__(self):
        app = web.Application(client_max_size=2**25)
        app.add_routes([web.get("/", self._gateway), web.route("*", "/api/{path:.*}", self._rest)])
        self._runner = web.AppRunner(app, access_log=None, shutdown_timeout=0.1, handler_cancellation=True)
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", 0).start()
        self.address = "{}:{}".format(*self._runner.addresses[0])
        return self

    async def __aexit__(self, *_):
        await self._runner.cleanup()

    def answers_to(self, interaction):
        return [each for each in self.sent if each.answers == interaction]

    async def answer_to(self, interaction):
        await until(lambda: self.answers_to(interaction))
        return self.answers_to(interaction)[0]

    async def slash(self, channel, user, command, **options):
        """Options are texts. Gives the interaction's id."""
        given = [{"name": name, "type": 3, "value": value} for name, value in options.items()]
        name, _, inner = command.partition(" ")
        given = [{"name": inner, "type": 1, "options": given}] if inner else given
        data = {"id": "1", "name": name, "type": 1, "options": given}
        return await self._interact(channel, user, type=2, data=data)

    async def press(self, user, sent, button):
        data = {"custom_id": button["custom_id"], "component_type": 2}
        return await self._interact(sent.channel, user, type=3, data=data, message=sent.message)

    async def say(self, channel, user, text):
        message = self._message(channel, {"content": text}) | {"author": _user(user), "member": _member(user)}
        await self._to_guild(channel, "MESSAGE_CREATE", message)

    async def _interact(self, channel, user, **fields):
        number = self._new_id()
        self._channels_of[number] = channel
        common = {"id": str(number), "application_id": str(APPLICATION), "token": f"secret-{number}"}
        common |= {"version": 1, "locale": "en-US", "attachment_size_limit": 2**20, "member": _member(user)}
        await self._to_guild(channel, "INTERACTION_CREATE", common | {"channel": _channel(channel)} | fields)
        return number

    async def _to_guild(self, channel, event, data):
        guild = next(guild for guild, channels in self.guilds.items() if channel in channels)
        with contextlib.suppress(ConnectionError):
            await self._emit(self._sockets[guild], event, data | {"guild_id": str(guild)})

    async def _emit(self, socket, event, data):
        self._sequence += 1
        await socket.send_json({"op": 0, "t": event, "s": self._sequence, "d": data})

    def _new_id(self):
        self._last_id = max(self._last_id + 1, id_at(int(time.time())))
        return self._last_id

    async def _gateway(self, request):
        socket = web.WebSocketResponse()
        await socket.prepare(request)
        with contextlib.suppress(ConnectionError):
            await socket.send_json({"op": 10, "d": {"heartbeat_interval": 40_000}})
            async for frame in socket:
                match frame.json() if frame.type is web.WSMsgType.TEXT else None:
                    case {"op": 1}:
                        await socket.send_json({"op": 11})
                    case {"op": 2, "d": identity}:
                        await self._identify(socket, identity)
        return socket

    async def _identify(self, socket, identity):
        shard, count = identity["shard"]
        self.identified.append(shard)
        if identity["intents"] & _CONTENT_INTENT and not self.content_intent:
            await socket.close(code=4014)
            return
        own = [guild for guild in self.guilds if (guild >> 22) % count == shard]
        ready = {"user": _BOT, "session_id": "s", "resume_gateway_url": f"ws://{self.address}/"}
        ready |= {"shard": [shard, count], "guilds": [{"id": str(each), "unavailable": True} for each in own]}
        await self._emit(socket, "READY", ready)
        for guild in own:
            self._sockets[guild] = socket
            everyone = {"id": str(guild), "name": "@everyone", "permissions": _EVERYTHING, "colors": {}}
            data = {
                "id": str(guild),
                "name": "Inn",
                "owner_id": "1",
                "roles": [everyone],
                "unavailable": False,
            }
            data |= {"channels": list(map(_channel, self.guilds[guild])), "members": [_member(APPLICATION)]}
            await self._emit(socket, "GUILD_CREATE", data)

    async def _rest(self, request):
        path = request.match_info["path"]
        self.requests.append(f"{request.method} {path}")
        if request.headers.get("Authorization", f"Bot {TOKEN}") != f"Bot {TOKEN}":
            return _json({"code": 0, "message": "401: Unauthorized"}, 401)
        if path == "users/@me":
            return _json(_BOT)
        if path == "oauth2/applications/@me":
            about = {"id": str(APPLICATION), "name": "Arbitro", "description": "", "icon": None}
            about |= {
                "bot_public": True,
                "bot_require_code_grant": False,
                "owner": _user(1),
                "verify_key": "",
            }
            return _json(about | {"flags": _CONTENT_FLAG * self.content_intent})
        if path == "gateway/bot":
            starts = {"total": 1000, "remaining": 1000, "reset_after": 0, "max_concurrency": 1}
            return _json({"url": f"ws://{self.address}/", "shards": 1, "session_start_limit": starts})
        if request.method in ("GET", "PUT", "DELETE"):
            return _json([])
        return _json(await self._take(request, path))

    async def _take(self, request, path):
        if request.content_type.startswith("multipart"):
            body = json.loads((await request.post())["payload_json"])
        else:
            body = await request.json()
        await self.taking_posts.wait()
        interaction = int(found[1]) if (found := re.search(r"secret-(\d+)", path)) else None
        channel = self._channels_of[interaction] if interaction else int(path.split("/")[1])
        is_callback = path.endswith("callback")
        message = self._message(channel, body.get("data") or {} if is_callback else body)
        if is_callback:
            self._first_flags[interaction] = message["flags"]
        elif path.endswith("original"):
            # An edited answer stays as private as it began.
            message["flags"] = self._first_flags[interaction]
        if message["content"] or message["embeds"]:
            self.sent.append(Sent(channel, message, interaction))
        if is_callback:
            return {"interaction": {"id": str(interaction), "type": 2, "response_message_id": message["id"]}}
        return message

    def _message(self, channel, body):
        message = {"id": str(self._new_id()), "channel_id": str(channel), "author": _BOT, "type": 0}
        message |= {"content": body.get("content") or "", "flags": body.get("flags") or 0}
        return message | {
            key: body.get(key) or [] for key in ("embeds", "components", "attachments", "mentions")
        }


def _json(data, status=200):
    return web.Response(body=json.dumps(data).encode(), status=status, content_type="application/json")


def _user(number):
    return {"id": str(number), "username": f"user{number}", "discriminator": "0", "avatar": None}


def _member(number):
    return {"user": _user(number), "roles": [], "flags": 0, "permissions": "0"}


def _channel(number):
    return {"id": str(number), "type": 0, "name": "tavern", "position": 0, "permission_overwrites": []}
