"""A TCP relay on loopback, to stand between a client and a server."""

import asyncio
import contextlib


class Relay:
    """Forwards to `port`. After `freeze`, the links that were open stay open and carry nothing.

    After `deafen`, they still carry what the client says, but no answers.
    """

    def __init__(self, port=None):
        self.port = port
        self._links = []

    async def __aenter__(self):
        self._server = await asyncio.start_server(self._carry, "127.0.0.1", 0)
        self.own_port = self._server.sockets[0].getsockname()[1]
        self.url = f"http://127.0.0.1:{self.own_port}"
        return self

    async def __aexit__(self, *_):
        self._server.close()
        for link in self._links:
            for writer in link["writers"]:
                writer.close()

    def freeze(self):
        for link in self._links:
            link["frozen"] = True

    def deafen(self):
        for link in self._links:
            link["deaf"] = True

    async def _carry(self, client_reader, client_writer):
        try:
            server_reader, server_writer = await asyncio.open_connection("127.0.0.1", self.port)
        except OSError:
            client_writer.close()
            return
        link = {"frozen": False, "deaf": False, "writers": (client_writer, server_writer)}
        self._links.append(link)

        async def pump(reader, writer):
            with contextlib.suppress(OSError):
                while data := await reader.read(65536):
                    if not (link["frozen"] or (link["deaf"] and writer is client_writer)):
                        writer.write(data)
            if not link["frozen"]:
                writer.close()

        await asyncio.gather(pump(client_reader, server_writer), pump(server_reader, client_writer))
