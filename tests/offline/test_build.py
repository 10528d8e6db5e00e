"""What `trumps site` writes, and what it refuses."""

import gzip
import io
import json
import re
import tarfile

import pdfplumber
import pytest

from tests.decks.photos import has_red, opened
from tests.offline.hosting import FileServer
from tests.support import ROOT, run_trumps
from trumps.decks.builtin import builtin_names


def files_of(folder):
    paths = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def text_of(pdf):
    with pdfplumber.open(pdf) as document:
        return document.pages[0].extract_text()


def test_each_deck_is_ready_to_print_in_its_languages(site_folder, later_site):
    assert all((site_folder / f"print/es/{name}.pdf").exists() for name in builtin_names())
    assert "Weight" in text_of(site_folder / "print/en/animals.pdf")
    assert "Gewicht" in text_of(site_folder / "print/de/animals.pdf")
    assert "Forscherblatt" in text_of(site_folder / "print/de/worksheets/animals.pdf")
    assert "Speed" in text_of(later_site / "print/en/animals-2.pdf")


def test_what_is_said_before_python_starts_is_in_each_language(site_folder):
    page = (site_folder / "index.html").read_text()
    words = json.loads(re.search(r'id="words">(.*?)</script>', page)[1])
    english = words.pop("en")
    assert set(words) == {"de", "es", "pt-BR"}
    assert [key for said in words.values() for key in english if said[key] == english[key]] == []


def test_a_site_holds_only_what_the_named_decks_show(later_site):
    files = files_of(later_site)
    assert json.loads(files["site.json"])["decks"] == [*builtin_names(), "animals-2"]
    for name, data in files.items():
        whole = gzip.decompress(data) if name.endswith(".pack") else data
        for private in ("Zebulon", f"{ROOT}/src", str(later_site.parent)):
            assert private.encode() not in whole, name
    with tarfile.open(fileobj=io.BytesIO(files["packs/deck-animals-2.pack"])) as pack:
        (picture,) = (pack.extractfile(member).read() for member in pack)
    assert not has_red(opened(picture))


def test_building_again_changes_only_what_it_must(site_folder, later_site):
    """Players fetch each file that differs."""
    before, after = files_of(site_folder), files_of(later_site)
    changed = {name for name in before if after[name] != before[name]}
    expected = {"site.json", "service-worker.js", "packs/core.pack"}
    assert {name for name in changed if not name.endswith(".html")} == expected
    assert after["CNAME"] == b"cards.example"
    assert "dropped.js" not in after


@pytest.mark.parametrize("name", ["index.html", "site.json"])
def test_a_folder_that_is_not_a_site_is_left_alone(tmp_path, name):
    (mine := tmp_path / "blog" / name).parent.mkdir()
    mine.write_text('{"files": {}, "decks": []}')
    refused = run_trumps("site", "--output", mine.parent)
    assert (refused.returncode, "is not a site" in refused.stderr) == (2, True)
    assert files_of(mine.parent) == {name: b'{"files": {}, "decks": []}'}


def test_a_mirror_is_asked_and_its_failure_is_told(site_folder, tmp_path):
    with FileServer({"nothing": tmp_path}) as mirror:
        settings = {
            "XDG_CACHE_HOME": tmp_path / "cache",
            "PIP_INDEX_URL": mirror.url,
            "PIP_CONFIG_FILE": "/dev/null",
            "PIP_EXTRA_INDEX_URL": "",
            "npm_config_registry": mirror.url,
        }
        refused = run_trumps("site", "--output", tmp_path / "site", **settings)
    assert (refused.returncode, "Error: Cannot fetch" in refused.stderr) == (2, True)
    assert mirror.asked
    assert not (tmp_path / "site").exists()
    assert not list(tmp_path.glob("cache/trumps/site/*"))
