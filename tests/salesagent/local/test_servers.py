import os
import signal
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import psycopg
import pytest
from django.db.backends.signals import connection_created
from django.db.utils import ConnectionHandler
from kombu import Connection

from salesagent.local import programs
from salesagent.local.home import Home, StartupError
from salesagent.local.process import CODE_ROOT, Process, stop, wait_until
from salesagent.local.servers import Postgres, Valkey
from salesagent.local.sharing import using
from salesagent.settings.environment import database
from tests.standins.server import Response, StandIn


def ask(postgres, sql):
    with psycopg.connect(postgres.url, autocommit=True) as connection:
        cursor = connection.execute(sql)
        return cursor.fetchone()[0] if cursor.description else None


def test_the_servers_work_and_are_private(home):
    postgres, valkey = Postgres(home), Valkey(home)
    with using(home, [postgres, valkey]), Connection(valkey.url) as broker:
        ask(postgres, "CREATE EXTENSION vector")
        assert ask(postgres, "SELECT '[3,4]'::vector <-> '[0,0]'") == 5
        assert ask(postgres, "SELECT lower('AÇÃO')") == "ação"
        assert ask(postgres, "SHOW listen_addresses") == ""
        assert broker.default_channel.client.config_get("port") == {"port": "0"}
        for server in (postgres, valkey):
            assert server.data.parent.stat().st_mode & 0o077 == 0
            assert server.socket_path.stat().st_uid != 0
    assert home.path.parent.stat().st_mode & 0o077 == 0


def test_the_last_to_leave_stops_a_server(home):
    first, second = using(home, [Valkey(home)]), using(home, [Valkey(home)])
    first.__enter__()
    with second:
        first.__exit__(None, None, None)
        assert Valkey(home).is_ready()
    assert not Valkey(home).is_running()


def test_a_killed_command_leaves_no_server_behind(home):
    code = (
        "import os, sys; from salesagent.local.sharing import *\n"
        "home = Home(Path(sys.argv[1]))\n"
        "with using(home, [Valkey(home)]): os.kill(os.getpid(), 9)"
    )
    assert subprocess.run([sys.executable, "-c", code, home.path], cwd=CODE_ROOT).returncode == -signal.SIGKILL
    assert wait_until(lambda: not Valkey(home).is_running(), 60)


def test_data_outlives_a_killed_postgres_whose_pid_went_to_another_process(home):
    with using(home, [postgres := Postgres(home)]):
        ask(postgres, "CREATE TABLE kept AS SELECT 'oi' AS text")
        postgres.send(signal.SIGKILL)
        assert wait_until(lambda: not postgres.is_running(), 60)
    stale = postgres.data / "postmaster.pid"
    stale.write_text("\n".join([str(os.getpid()), *stale.read_text().splitlines()[1:]]))
    with using(home, [postgres := Postgres(home)]):
        assert ask(postgres, "SELECT text FROM kept") == "oi"


def test_a_stale_pid_file_never_gets_a_stranger_killed(home):
    with subprocess.Popen(["cat"], stdin=subprocess.PIPE, start_new_session=True) as stranger:
        (web := Process(home, "web")).pid_file.write_text(str(stranger.pid))
        stop([web])
    assert stranger.returncode == 0


def test_a_pool_full_of_dead_connections_serves_the_first_query_after_a_restart(home, django_db_blocker, monkeypatch):
    monkeypatch.setattr(connection_created, "receivers", [])  # They expect an alias from the settings.
    with using(home, [postgres := Postgres(home)]), django_db_blocker.unblock():
        options = database(postgres.url)
        options["OPTIONS"]["pool"] |= {"min_size": 8, "max_size": 8}
        connection = ConnectionHandler({"default": {}, "restarted": options})["restarted"]
        connection.pool.open(wait=True)
        stop([postgres])
        postgres.start()
        postgres.wait()
        with connection.cursor() as cursor:
            assert cursor.execute("SELECT 1").fetchone() == (1,)
        connection.close()
        connection.close_pool()


def test_a_failed_download_says_what_to_do_and_is_tried_again(tmp_path, monkeypatch):
    class Refusing(StandIn):
        def respond(self, request):
            return Response(status=403)

    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    monkeypatch.setattr(programs, "folder", lambda home: tmp_path / "programs")
    with Refusing() as channel:
        monkeypatch.setattr(programs, "CHANNEL", f"{channel.url}/channel")
        for _ in range(2):
            with pytest.raises(StartupError, match=r"(?s)Could not download.*HTTPS_PROXY.*DATABASE_URL"):
                programs.install(Home(tmp_path))


def test_commands_that_start_together_agree_on_one_private_key(tmp_path):
    home = Home(tmp_path / "new")
    with ThreadPoolExecutor(8) as pool:
        [key] = set(pool.map(home.key, ["secret_key"] * 8))
    assert len(key) >= 50
    assert key != home.key("encryption_key")
    assert (home.path / "keys" / "secret_key").stat().st_mode & 0o777 == 0o600


def test_a_home_that_cannot_be_made_is_named(tmp_path):
    (tmp_path / "file").touch()
    with pytest.raises(StartupError, match="SALESAGENT_HOME"):
        Home(tmp_path / "file" / "home").key("secret_key")


def test_a_log_is_rotated_under_a_server_that_has_it_open(tmp_path):
    server = Valkey(Home(tmp_path))
    with server.log.open("a") as log:
        print("x" * 5_000_001, file=log, flush=True)
        server.rotate_log()
        print("next", file=log, flush=True)
    assert (server.log.read_text(), server.log.with_suffix(".old").stat().st_size) == ("next\n", 5_000_002)
