from tests.drills.mixes import play_all, prompt_kinds


def test_a_short_run_of_random_mixes_reaches_every_kind_of_prompt():
    assert play_all(range(150)).keys() == prompt_kinds()
