import asyncio
import os
import re
from pathlib import Path

import httpx
import pytest
from starlette.applications import Starlette
from starlette.routing import Mount

import trumps
from trumps.web.server.static_files import CachedFiles
from trumps.web.shared.bundles import Bundle


@pytest.fixture
def ask(tmp_path):
    (tmp_path / "secret.txt").write_text("secret")
    (tmp_path / "files").mkdir()
    (tmp_path / "files" / "a.css").write_text("é {}", encoding="utf-8")
    app = Starlette(routes=[Mount("/", CachedFiles(tmp_path / "files"))])
    client = httpx.AsyncClient(transport=httpx.ASGITransport(app), base_url="http://127.0.0.1")
    return lambda path, method="GET", **more: asyncio.run(client.request(method, path, **more))


def test_a_file_is_sent_again_only_once_it_has_changed(ask, tmp_path):
    first, file = ask("/a.css"), tmp_path / "files" / "a.css"
    assert (first.text, first.headers["content-type"]) == ("é {}", "text/css; charset=utf-8")
    known = {"if-none-match": first.headers["etag"]}
    assert ask("/a.css", headers=known).status_code == 304
    file.write_text("b {}")
    os.utime(file, (1, 1))
    assert ask("/a.css", headers=known).text == "b {}"
    file.unlink()
    assert ask("/a.css").status_code == 404


def test_other_requests_get_the_usual_answers(ask):
    plain = ask("/a.css", headers={"accept-encoding": "identity"})
    assert (plain.text, plain.headers.get("content-encoding")) == ("é {}", None)
    assert ask("/a.css", "POST").status_code == 405
    assert ask("/%2e%2e/secret.txt").status_code == 404


def test_a_style_sheet_comes_with_its_imports_and_follows_their_changes(ask, tmp_path):
    (tmp_path / "parts").mkdir()
    part = tmp_path / "parts" / "b.css"
    part.write_text('b { background: url("dot.svg") }')
    (tmp_path / "files" / "a.css").write_text('@import "../parts/b.css";\na {}')
    assert ask("/a.css").text == 'b { background: url("../parts/dot.svg") }\na {}'
    part.write_text("i {}")
    os.utime(part, (1, 1))
    assert ask("/a.css").text == "i {}\na {}"


def test_every_script_and_style_sheet_keeps_to_the_forms_that_can_be_bundled():
    source = Path(trumps.__file__).parent
    files = [file for kind in ("js", "css") for file in source.glob(f"**/browser/**/*.{kind}")]
    served = [file for file in files if "offline" not in file.relative_to(source).parts]
    assert len(served) > 200
    for file in served:
        text = Bundle(file).data.decode()
        left = re.findall(r"^(?:@?import|export|await|(?:const|let) .* = await) .*", text, re.M)
        assert left == (text.splitlines()[-1:] if file.suffix == ".js" else []), file
        made = set()
        for name, is_made in re.findall(r'trumpsModules\["(.+?)"\]( \?\?=)?', text):
            assert is_made or name in made, f"{file} imports {name} in a circle"
            made.add(name)
