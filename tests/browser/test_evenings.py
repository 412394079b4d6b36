"""Two whole evenings, served."""

import pytest

from ..evenings import play_five, play_seven


@pytest.mark.long
def test_seven_people_with_a_late_arrival_an_early_leaver_and_a_restart(server, phone):
    def restart():
        phone.sees_score(0, 1)
        server.kill()
        with phone.page.expect_event("load"):
            server.start()
        phone.wait_until_live()

    play_seven(phone, restart)


def test_a_mixer_of_five(phone):
    play_five(phone)
