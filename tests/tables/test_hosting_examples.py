"""The manual's ways to host, with a real nginx, PgBouncer and PostgreSQL on loopback."""

import json
import re
import socket
import subprocess
import time
from contextlib import contextmanager
from string import Template
from types import SimpleNamespace

import yaml

from scripts import programs
from tests.serving import CommandServer, free_port
from tests.support import ROOT, missing
from tests.tables.client import caller_among, caught_up
from trumps.decks.pictures.picture_files import MAX_ARCHIVE_BYTES


@contextmanager
def listening(port, *command, **options):
    with subprocess.Popen(command, **options) as process:
        try:
            while process.poll() is None:
                with socket.socket() as probe:
                    if probe.connect_ex(("127.0.0.1", port)) == 0:
                        break
                time.sleep(0.05)
            yield
        finally:
            process.terminate()


def play_a_move(players):
    host, guest = players
    guest.connect(host.create(lobby=True)).do("join")
    host.until(lambda: len(host.room["seats"]) == 2)
    host.do("start", after_game=0)
    for each in players:
        each.until(lambda each=each: each.update)
    before = caught_up(players)[0].update["sequence"]
    caller_among(players).play()
    assert all(each.update["sequence"] > before for each in caught_up(players))


def test_the_nginx_example_passes_sockets_and_the_largest_zip(home, tmp_path, device):
    nginx, port = programs.nginx() or missing("nginx"), free_port()
    example = re.search(r"```nginx\n(.*?)```", (ROOT / "docs/hosting.md").read_text(), re.S)[1]
    kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    with CommandServer(
        home, "--public-url", f"http://127.0.0.1:{port}", port=free_port()
    ) as server:
        behind = server.process.args[server.process.args.index("--port") + 1]
        (tmp_path / "nginx.conf").write_text(
            "daemon off; master_process off; pid nginx.pid; error_log stderr; events {} http {"
            + "".join(f"{kind}_temp_path {tmp_path / kind};" for kind in kinds)
            + f"access_log off; server {{ listen 127.0.0.1:{port};"
            + example.replace("8737", behind)
            + "}}"
        )

        def answer_to(size):
            with socket.create_connection(("127.0.0.1", port), timeout=30) as asking:
                head = f"POST / HTTP/1.1\r\nHost: localhost\r\nContent-Length: {size}\r\n"
                asking.sendall(f"{head}Expect: 100-continue\r\n\r\n".encode())
                return int(asking.recv(12)[9:])

        with listening(port, nginx, "-p", tmp_path, "-c", "nginx.conf", "-e", "stderr"):
            play_a_move([device(server, owner=True, origin=server.url), device(server)])
            assert (answer_to(MAX_ARCHIVE_BYTES), answer_to(2 * MAX_ARCHIVE_BYTES)) == (100, 413)


def test_two_servers_share_a_table_through_pgbouncers_transaction_mode(home, postgres, device):
    pgbouncer, port = programs.pgbouncer() or missing("PgBouncer"), free_port()
    settings = postgres.folder / "pgbouncer.ini"
    settings.write_text(
        f"[databases]\n* = host=127.0.0.1 port={postgres.port} user=trumps\n[pgbouncer]\n"
        f"listen_addr = 127.0.0.1\nlisten_port = {port}\nunix_socket_dir =\n"
        "auth_type = any\npool_mode = transaction\n"
    )
    url = postgres.new_database().replace(f":{postgres.port}/", f":{port}/")
    with (
        listening(port, pgbouncer, "--quiet", settings, user=postgres.user),
        CommandServer(home, "--database", url) as one,
        CommandServer(home, "--database", url) as other,
    ):
        play_a_move([device(one), device(other)])
    assert "database failed" not in one.log.read_text() + other.log.read_text()


def test_the_containers_command_and_variables_serve_a_secure_site(home, postgres, device):
    command = json.loads(re.search(r"^CMD (.*)", (ROOT / "Dockerfile").read_text(), re.M)[1])
    text = Template((ROOT / "compose.yaml").read_text().replace(":?}", "}"))
    services = yaml.safe_load(text.substitute(DOMAIN="cards.test", POSTGRES_PASSWORD="x"))
    usual_port = re.search(r"^ENV .*PORT=(\d+)", (ROOT / "Dockerfile").read_text(), re.M)[1]
    assert services["services"]["caddy"]["command"].endswith(f" trumps:{usual_port}")
    variables = services["services"]["trumps"]["environment"]
    variables["TRUMPS_DATABASE"], port = postgres.new_database(), free_port()
    on_loopback = ("--host", "127.0.0.1")
    with CommandServer(
        home, *command[2:], *on_loopback, port=None, PORT=port, **variables
    ) as server:
        assert server.url == "https://cards.test"
        inside = SimpleNamespace(url=f"http://127.0.0.1:{port}")
        page = device(inside, host="cards.test").http.get("/")
        assert (page.status_code, "Secure" in page.headers["set-cookie"]) == (200, True)
