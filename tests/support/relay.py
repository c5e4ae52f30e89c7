"""A relay on loopback between the bot and the tests' PostgreSQL, which can be made to fail."""

import asyncio
import contextlib

import sqlalchemy as sa


class Relay:
    def __init__(self, url):
        self._target = sa.make_url(url)
        self._writers = set()
        self.is_down = False
        self.cut_commit = None
        """At the next COMMIT it goes down: "before" the server has it, or "after"."""

    async def __aenter__(self):
        self._server = await asyncio.start_server(self._serve, "127.0.0.1", 0)
        port = self._server.sockets[0].getsockname()[1]
        own = self._target.set(host="127.0.0.1", port=port, query={"sslmode": "disable"})
        self.url = own.render_as_string(hide_password=False)
        return self

    async def __aexit__(self, *_):
        self._server.close()
        self.go_down()

    def go_down(self):
        self.is_down = True
        while self._writers:
            self._writers.pop().close()

    async def _serve(self, reader, writer):
        if self.is_down:
            writer.close()
            return
        far_reader, far_writer = await asyncio.open_connection(self._target.host, self._target.port or 5432)
        self._writers |= {writer, far_writer}
        await asyncio.gather(
            self._pass(reader, far_writer, "before"), self._pass(far_reader, writer, "after")
        )

    async def _pass(self, reader, writer, moment):
        with contextlib.suppress(ConnectionError), contextlib.closing(writer):
            while data := await reader.read(2**16):
                if self.cut_commit == moment and b"COMMIT" in data:
                    self.cut_commit = None
                    self.go_down()
                    return
                writer.write(data)
