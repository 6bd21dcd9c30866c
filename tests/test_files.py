import os
import subprocess
import sys
from pathlib import Path

import pytest

from crab_env import BadInputError
from crab_env.kit.storage import files

TABLE = {"title": "Café", "crew": {"drill": 2}}
TEXTS = {
    "a.toml": 'title = "Café"\n[crew]\ndrill = 2\n',
    "a.JSON": '{"title": "Café",\n"crew": {"drill": 2}}\n',
    "json.txt": '\n  {"title": "Café",\n"crew": {"drill": 2}}',
    "pasted.toml": 'title\u00a0=\u00a0"Café"\n[crew]\n\u00a0\u00a0drill = 2',
}
posix_only = pytest.mark.skipif(os.name != "posix", reason="needs links, modes and pipes")


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-32", "cp1252"]
)
@pytest.mark.parametrize("name", TEXTS)
def test_a_table_is_read_however_it_was_saved(tmp_path, name, encoding):
    for ending in ("\n", "\r\n", "\r"):
        (tmp_path / name).write_bytes(TEXTS[name].replace("\n", ending).encode(encoding))
        assert files.read_table(tmp_path / name) == TABLE


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252", "utf-16", "utf-16-le"])
@pytest.mark.parametrize(
    "text",
    [
        'a="é"\n',
        "# für\nminutes=3\n",
        'title = "¡¿Qué?!"\n',
        'title = "€5 – “più”"\n',
        't="€5 – “x”"',
        't="…"',
        'a="°"\n',
        '[challenge]\ntitle = "€5 ©"\n',
        "#À\ncredits=5",
    ],
)
def test_a_short_file_keeps_its_accents(tmp_path, text, encoding):
    (tmp_path / "a.toml").write_bytes(text.encode(encoding))
    assert files.read_text(tmp_path / "a.toml") == text


def test_dots_in_numbers_text_and_comments_are_not_a_keys():
    table = files.parse_toml(f"# {'.' * 5000}\na.b.c = [{'1.5, ' * 5000}]\nd = '{'a.' * 5000}'")
    assert (len(table["a"]["b"]["c"]), len(table["d"])) == (5000, 10_000)


def test_stepping_an_env_does_not_load_the_reader_of_encodings():
    check = (
        "import sys, crab_env; env = crab_env.CrabminerEnv(); env.reset(); env.step(0); "
        "assert 'chardet' not in sys.modules"
    )
    subprocess.run([sys.executable, "-c", check], check=True)


@pytest.mark.parametrize(
    ("name", "data", "cause"),
    [
        ("a.toml", b"", "the file is empty"),
        ("a.json", b" \r\n", "the file is empty"),
        ("a.toml", b"a = 1\nshift = relief\n", r"at line 2.*'shift = relief'"),
        ("a.toml", b"a = 1\nb = [1,", r"at line 2.*'b = \[1,'"),
        ("a.toml", b"```toml\na = 1\n```", r"at line 1.*'```toml'"),
        ("a.toml", b"a = 1\na = 2\n", r"at line 2.*'a = 2'"),
        ("a.json", b'{\n// mine\n"a": 1}', r"at line 2.*'// mine'"),
        ("a.json", b'{"a": 1, "a": 2}', "'a' is given twice"),
        ("a.json", b"[1, 2]", "expected keys and values"),
        ("a.json", b"[" * 100_000, "nested too deeply"),
        ("a.toml", b"a." * 20_000 + b"a = 1", "limit of 1,000 dotted parts"),
        ("a.toml", b"[[ " + b"'a' . " * 20_000 + b"a ]]", "limit of 1,000 dotted parts"),
        ("a.toml", b"t = {b = 1, " + b'"\\"".' * 20_000, "limit of 1,000 dotted parts"),
        ("a.toml", (b"a." * 500 + b"a = 1\n") * 500, "limit of 1,000 dotted parts"),
        ("a.toml", b"\x89PNG\r\n\x1a\n\x81\x8d\xff", "not a text file"),
        ("a.toml", "a = 1\n".encode("utf-16")[:-1], "byte 12 is not text"),
        ("a.toml", b"#" * (2**20 + 1), "over the limit of 1,048,576 bytes"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_file_that_cannot_be_read_is_named_with_the_cause(tmp_path, name, data, cause):
    (tmp_path / name).write_bytes(data)
    with pytest.raises(BadInputError, match=f"{name}: .*{cause}"):
        files.read_table(tmp_path / name)


@pytest.mark.parametrize(
    ("name", "cause"), [("gone.toml", "No such file"), (".", "not a file"), ("a\0b", "null")]
)
def test_a_path_that_is_no_file_is_a_plain_error(tmp_path, name, cause):
    with pytest.raises(BadInputError, match=cause):
        files.read_table(tmp_path / name)


def test_a_write_makes_its_folders_and_leaves_nothing_else_behind(tmp_path):
    path = tmp_path / "new" / "save.json"
    for data in (b"first", b"second"):
        files.write_atomically(path, data)
    assert (list(path.parent.iterdir()), path.read_bytes()) == ([path], b"second")


def test_a_full_disk_leaves_the_old_file_whole(tmp_path, monkeypatch):
    def full(_):
        raise OSError("No space left on device")

    path = tmp_path / "save.json"
    path.write_bytes(b"old")
    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(OSError, match="No space"):
        files.write_atomically(path, b"new")
    assert (list(tmp_path.iterdir()), path.read_bytes()) == ([path], b"old")


@posix_only
def test_a_write_keeps_a_link_and_the_files_permissions(tmp_path):
    real, link = tmp_path / "real.json", tmp_path / "link.json"
    real.touch(mode=0o600)
    link.symlink_to(real)
    files.write_atomically(link, b"new")
    assert (link.is_symlink(), real.read_bytes(), real.stat().st_mode & 0o777) == (
        True,
        b"new",
        0o600,
    )


@posix_only
def test_a_write_goes_down_a_pipe_and_does_not_replace_it(tmp_path):
    pipe = tmp_path / "pipe"
    os.mkfifo(pipe)
    with os.fdopen(os.open(pipe, os.O_RDONLY | os.O_NONBLOCK), "rb") as reader:
        files.write_atomically(pipe, b"new")
        assert (pipe.is_fifo(), reader.read()) == (True, b"new")


def test_crab_home_overrides_the_platforms_folder(monkeypatch):
    monkeypatch.setenv("CRAB_HOME", "elsewhere")
    assert files.home() == Path("elsewhere")
    monkeypatch.setenv("CRAB_HOME", "")
    assert files.home().name == "crab-env"
