import pytest

from pushluck import SetupError
from pushluck.storage.postgres.address import Address


@pytest.mark.parametrize(
    "url",
    [
        "postgresql://127.0.0.1?password=one@sesame",
        "postgresql://ann:one@sesame@127.0.0.1/games",
        "postgresql://ann:sesame/one@127.0.0.1/games",
    ],
)
def test_part_of_a_password_is_never_taken_for_the_host(url):
    with pytest.raises(SetupError, match="write @ as %40") as refusal:
        Address(url)
    assert "sesame" not in str(refusal.value)


def test_an_address_is_shown_without_its_login():
    address = Address("postgresql://ann:open%40sesame@127.0.0.1:5433/games")
    assert str(address) == "the PostgreSQL database games at 127.0.0.1:5433"
