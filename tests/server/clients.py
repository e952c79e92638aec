"""Clients that speak the documented protocol over real sockets."""

import asyncio
import json

import aiohttp

PATIENCE = 30  # Only there so that a failing test says where it waited.


class Client:
    """One socket. `state` is the latest state, and `heard` every message as it was sent."""

    def __init__(self, socket, token):
        self.socket = socket
        self.token = token
        self.state = None
        self.heard = []

    async def send(self, kind, **fields):
        await self.socket.send_json({"type": kind, **fields})

    async def receive(self):
        frame = await self.socket.receive(PATIENCE)
        if frame.type is not aiohttp.WSMsgType.TEXT:
            raise ConnectionResetError(f"The socket closed: {frame}")
        self.heard.append(frame.data)
        message = json.loads(frame.data)
        if message["type"] == "state":
            self.state = message
        return message

    async def until(self, condition):
        """Read on until the latest state meets `condition`."""
        while not (self.state and condition(self.state)):
            message = await self.receive()
            assert message["type"] != "error", message
        return self.state

    async def expect(self, kind):
        while (message := await self.receive())["type"] != kind:
            assert message["type"] == "state", message
        return message

    async def refused(self, kind, **fields):
        """Send a message that must fail, and give the error's code."""
        await self.send(kind, **fields)
        return (await self.expect("error"))["code"]

    async def do(self, kind, **fields):
        """Send a message that must succeed, and wait until it has been dealt with."""
        await self.send(kind, **fields)
        return await self.sync()

    async def sync(self):
        """The state as it is now."""
        await self.send("ping")
        await self.expect("pong")
        return self.state

    async def act(self, action):
        return await self.do("act", prompt=self.state["prompt"]["id"], action=action)

    async def play_out(self, choose):
        """Answer every prompt with `choose(state)` until the game is over."""
        while True:
            state = await self.until(lambda state: state["prompt"] or finished(state))
            if finished(state):
                return state
            await self.send("act", prompt=state["prompt"]["id"], action=choose(state))
            await self.send("ping")
            while (message := await self.receive())["type"] != "pong":
                # A rival may take the last tile, and a stand-in may answer first.
                assert message.get("code", "illegal_action") in ("illegal_action", "stale_prompt")


class Api:
    """A server as its clients see it."""

    def __init__(self, session, url):
        self.session = session
        self.url = url

    async def get(self, path, **extras):
        async with self.session.get(self.url + path, **extras) as response:
            return response.status, await response.json()

    async def post(self, path, **body):
        async with self.session.post(self.url + path, json=body) as response:
            return response.status, await response.json()

    async def text(self, path):
        async with self.session.get(self.url + path) as response:
            assert response.status == 200, await response.text()
            return await response.text()

    async def open_socket(self, code, token=None, **extras):
        url = f"{self.url}/api/tables/{code}/socket"
        return Client(await self.session.ws_connect(url, **extras), token)

    async def connect(self, code, token=None):
        client = await self.open_socket(code, token)
        await client.send("hello", token=token)
        await client.expect("state")
        return client

    async def lobby(self, game="snake-oil", people=2, bots=(), options=None):
        """A table's code, and a connected client for each person."""
        _, host = await self.post("/api/tables", game=game, name="Ann", options=options)
        code, tokens = host["code"], [host["token"]]
        for name in ("Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal")[: people - 1]:
            tokens.append((await self.post(f"/api/tables/{code}/seats", name=name))[1]["token"])
        clients = [await self.connect(code, token) for token in tokens]
        for bot in bots:
            await clients[0].do("add_bot", bot=bot)
        await sync(clients)
        return code, clients

    async def game(self, *args, **kwargs):
        """As `lobby`, with the game started."""
        code, clients = await self.lobby(*args, **kwargs)
        await clients[0].do("start")
        await sync(clients)
        return code, clients


async def sync(clients):
    return await asyncio.gather(*(client.sync() for client in clients))


def finished(state):
    return state["table"]["status"] == "finished"


def names(state):
    return [seat["name"] for seat in state["table"]["seats"]]


def bold(state):
    """A way to play that meets peeks, busts, the shop and rubies, and ends a game of Pig."""
    prompt = state["prompt"]
    actions = prompt["actions"]
    if prompt["kind"] == "brew" and state["view"]["seats"][state["you"]]["white"] >= 7:
        return "stop"
    return next((action for action in ("buy:blue-1", "buy") if action in actions), actions[0])
