"""A file past the limit never leaves the browser."""

from scorekeeper.model.limits import MAX_BYTES


def test_a_file_past_the_limit_is_refused_unread(server, open_phone, tmp_path):
    with open(tmp_path / "film.mp4", "wb") as film:
        film.truncate(8 * MAX_BYTES)  # read and sent, it would close the socket
    phone = open_phone(server.url + "backup")
    with phone.page.expect_file_chooser() as chooser:
        phone.tap("import")
    chooser.value.set_files(film.name)
    phone.sees("outcome", "larger than the limit of 256 MB")
