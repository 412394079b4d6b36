from tests.phone_words import NAMES


def test_shared_text_and_picture_have_whole_names(page):
    page.start("preset-one_deal", names=("Syed Imran Shah", "Meera", "Asha", "Bilal"))
    page.sees("win-ns", "Asha & Syed won")
    page.tap("win-ns", "share")
    page.sees("shared-text", "Asha & Syed Imran Shah won")
    page.tap("as-picture")
    page.sees("winner", "Asha & Syed Imran Shah won")


def test_a_tie_for_an_honour_is_not_a_partnership(page):
    page.start("preset-one_deal", names=NAMES)
    page.tap("win-ns")
    page.go_to("records")
    page.sees("honour-matches", "Tied: Asha, Imran")
