"""What a Python program can rely on."""

import inspect
from importlib import import_module
from typing import get_args

from pushluck import Match, load_bot, rl
from pushluck.snake_oil import payout
from tests.fixtures.records import lines_of
from tests.release.naming import names_in

MODULES = ("pushluck", "pushluck.snake_oil", "pushluck.lab", "pushluck.rl")
GAMES = ("pig", "snake-oil")


def exports():
    for module in map(import_module, MODULES):
        for name in module.__all__:
            yield from described(getattr(module, name), f"python {module.__name__}.{name}")
    yield from names_in(payout(0), "python pushluck.snake_oil.payout()")


def described(thing, path):
    yield path
    if inspect.isroutine(thing):
        yield from _parameters(thing, path)
    elif inspect.isclass(thing) and issubclass(thing, BaseException):
        yield from (f"{path} is a {base.__name__}" for base in thing.__mro__[1:-1])
    elif inspect.isclass(thing):
        if "__init__" in vars(thing):
            yield from _parameters(thing, path)
        for name in dir(thing):
            if not name.startswith("_"):
                yield from described(getattr(thing, name), f"{path}.{name}")


def _parameters(function, path):
    parameters = [p for p in inspect.signature(function).parameters.values() if p.name != "self"]
    for position, parameter in enumerate(parameters, 1):
        name = f"{path}({parameter.name})"
        if parameter.kind is parameter.VAR_KEYWORD:
            [keywords] = get_args(parameter.annotation)  # Unpack[SomeTypedDict]
            yield from (f"{path}({keyword})" for keyword in keywords.__optional_keys__)
        elif parameter.kind is not parameter.POSITIONAL_ONLY:
            yield name
        if parameter.kind <= parameter.POSITIONAL_OR_KEYWORD:
            yield f"{name} comes at {position}"
        if parameter.default is not parameter.empty:
            yield f"{name} defaults to {parameter.default!r}"
    # A new required parameter breaks every caller, so their number is part of the promise.
    required = [p for p in parameters if p.default is p.empty and p.kind is not p.VAR_KEYWORD]
    yield f"{path} requires {len(required)}"


def vocabulary():
    """The environments list every action, question and card, which tests/rl holds to the rules."""
    for game in GAMES:
        env = rl.env(game)
        yield from (f"{game} action {name}" for name in env.action_names if "spare-" not in name)
        for feature in env.feature_names:
            group, _, name = feature.partition(".")
            if group in ("question", "card", "phase") and "spare-" not in name:
                yield f"{game} {group.replace('question', 'prompt kind')} {name}"
        for name, value in _flat(_default_options(game)):
            yield f"{game} option {name} defaults to {value!r}"


def environments():
    single, multi = rl.gym_env("pig", seat=0), rl.env("pig")
    multi.reset(seed=1)
    yield from (f"rl gym_env info.{key}" for key in single.reset(seed=1)[1])
    yield from (f"rl gym_env info.{key}" for key in single.step(1)[4])  # Masked out.
    yield from (f"rl env observation.{key}" for key in multi.last()[0])
    yield from (f"rl env agent {agent}" for agent in multi.agents)
    for name in ("action_names", "feature_names", "action_masks", "match"):
        for kind, env in (("gym_env", single), ("env", multi)):
            if hasattr(env, name):
                yield f"rl {kind}.{name}"


def bots(game, offered):
    for name in (*offered, *(["hold-at-7"] if game == "pig" else [])):
        load_bot(game, name)
        yield f"{game} bot {name}"


def retold(path, scratch):
    """The names that a bot meets in a kept game. A new card or a new bot cannot change those."""
    header, *steps, _end = lines_of(path)
    game, found = header["game"], set()
    outcomes = (step["outcome"] for step in steps if step["type"] == "chance")

    def chance(step):
        found.update(names_in(step, "python step"), [f"{game} chance kind {step.kind}"])
        if step.kind in ("die", "bonus-die"):
            found.update(f"{game} {step.kind} outcome {outcome}" for outcome in step.outcomes)
        return next(outcomes)

    def guess(step):
        found.add(f"{game} chance kind {step.kind}")
        return next(iter(step.outcomes))

    match = Match(game, len(header["names"]), header["options"], chance=chance)
    for number, step in enumerate(step for step in steps if step["type"] == "act"):
        [prompt] = (prompt for prompt in match.prompts() if prompt.seat == step["seat"])
        view = match.view(prompt.seat)
        states = {seat.state for seat in view.seats} if game == "snake-oil" else ()
        found.update(f"{game} seat state {state}" for state in states)
        if "Sealed" in states:
            Match.from_view(view, prompt, chance=guess)
        if (kind := f"{game} prompt kind {prompt.kind}") not in found or number == 5:
            found.update(names_in(view, f"{game} view"), [kind])
            found.update(names_in(prompt, "python prompt"))
        match.act(prompt.seat, step["action"])
    Match.load(path).save(scratch / "again.jsonl")
    for line in lines_of(scratch / "again.jsonl"):
        found.update(f"record {line['type']}.{field}" for field in line)
    return found


def _default_options(game):
    view = Match(game).view(None)
    if game == "pig":
        classic = Match(game, options={"rules": "classic"}).view(None)
        return {"rules": view.rules, "target": view.target, "target (classic)": classic.target}
    return {name: getattr(view.options, name) for name in view.options.__struct_fields__}


def _flat(options):
    for name, value in options.items():
        if hasattr(value, "items"):
            yield from ((f"{name}.{key}", inner) for key, inner in value.items())
        else:
            yield name, value
