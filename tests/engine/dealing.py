"""Records of games played at a real table."""

from random import Random

from pushluck.tables import history, lobby, log, play
from tests.tables.seating import opened


def online_record(game, options=None):
    changes, rng = [opened(game, options)], Random(1)
    changes.append(lobby.join(changes[-1].table, 0, "Bo", "bo"))
    changes.append(play.start(changes[-1].table, 0, "ann"))
    while prompts := (table := changes[-1].table).position.prompts():
        key, action = table.members[prompts[0].seat].key, rng.choice(prompts[0].actions)
        changes.append(play.act(table, 0, key, table.prompt(prompts[0].seat).id, action))
    return history.game_record(table.code, [log.encode_entry(change.entry) for change in changes])
