"""The notebook in the site that runs on a phone."""

from tests.helpers import DATA


def test_a_notebook_is_read_on_the_phone_and_its_rivalry_outlasts_a_reload(host, profile):
    phone = profile.open(host.url)
    phone.tap("past-matches", "notebook", "spreadsheet")
    phone.pick("import", (DATA / "notebook.csv").read_bytes(), "notebook.csv")
    phone.sees("outcome", "Found 3 matches")
    phone.tap("add")
    phone.sees("match-3", "Asha & Imran won")
    phone.tap("match-3", "rematch")
    phone.sees("title", "Matches are level at 1–1")
    phone.page.reload()
    phone.wait_until_live()
    phone.sees("title", "Matches are level at 1–1")
