import re
import signal
import socket

import httpx

from salesagent.local.process import Process, wait_until
from salesagent.local.sharing import SERVICES

BUSINESSES = "from leads.models import Business as B; "


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def until_ready(up):
    shown = ""
    for line in up.stdout:
        shown += line
        if "is ready" in line:
            return shown
    raise AssertionError(f"`up` ended with {up.wait()} after: {shown}")


def running(home):
    return {name for name in (*SERVICES, "postgres", "valkey") if Process(home, name).is_running()}


def signs_in(port, password):
    with httpx.Client(base_url=f"http://127.0.0.1:{port}", trust_env=False, timeout=60) as browser:
        browser.get("/admin/login/")
        form = {"username": "admin", "password": password, "csrfmiddlewaretoken": browser.cookies["csrftoken"]}
        return browser.post("/admin/login/", data=form).status_code == 302


def shell(manage, code):
    printed, errors = manage("shell", "-v0", "-c", BUSINESSES + code).communicate(timeout=120)
    assert "Traceback" not in errors
    return printed.strip()


def test_a_newcomer_starts_it_kills_it_and_starts_it_again(manage, home):
    port = free_port()
    first = manage("up", "--port", port, stderr=None)
    shown = until_ready(first)
    password = re.search(r"Password: (\S+)", shown)[1]
    assert f"http://127.0.0.1:{port}/admin/" in shown
    assert "manage.py changepassword admin" in shown
    assert signs_in(port, password)

    # A command borrows the servers and leaves them running.
    assert shell(manage, "print(B.objects.filter(is_demo=True).update(is_demo=False, slug='mine'))") == "1"
    assert running(home) == {*SERVICES, "postgres", "valkey"}
    assert "already running" in manage("up", "--port", free_port()).communicate(timeout=60)[1]

    worker = Process(home, "turns")
    old_pid = worker.pid_file.read_text()
    worker.send(signal.SIGKILL)
    assert wait_until(lambda: worker.pid_file.read_text() != old_pid and worker.is_running(), 60)

    first.kill()
    first.wait()
    second = manage("up", "--port", port, stderr=None)
    assert "Password" not in until_ready(second)
    assert signs_in(port, password)
    assert shell(manage, "print(*B.objects.values_list('slug', flat=True))") == "mine"

    second.send_signal(signal.SIGINT)
    assert second.wait(60) == 0
    assert running(home) == set()


def test_a_taken_port_is_named_before_anything_starts(manage, home):
    with socket.create_server(("127.0.0.1", 0)) as other_program:
        port = other_program.getsockname()[1]
        up = manage("up", "--port", port)
        errors = up.communicate(timeout=60)[1]
    assert up.returncode == 1
    assert f"Port {port} is already in use" in errors
    assert "--port" in errors
    assert running(home) == set()


def test_checking_migrations_needs_no_server(manage, tmp_path):
    command = manage("makemigrations", "--check", "--dry-run", SALESAGENT_HOME=str(tmp_path))
    assert command.communicate(timeout=60) == ("No changes detected\n", "")
    assert not (tmp_path / "postgres").exists()


def test_an_outside_database_that_is_down_gets_a_message_without_its_password(manage):
    url = f"postgresql://ana:s3cret@127.0.0.1:{free_port()}/crm"
    errors = manage("clearsessions", DATABASE_URL=url).communicate(timeout=60)[1]
    assert "Check DATABASE_URL" in errors
    assert "s3cret" not in errors
    assert "Traceback" not in errors


def test_dot_env_is_read_as_people_save_it_and_the_environment_wins(manage, tmp_path):
    (tmp_path / ".env").write_bytes(b'\xef\xbb\xbfLLM_MODEL = "small"  # cheap\r\nSPEECH_MODEL=file\r\n')
    command = manage("diffsettings", cwd=tmp_path, LLM_MODEL=None, SPEECH_MODEL="exported")
    printed = command.communicate(timeout=60)[0]
    assert "LLM_MODEL = 'small'" in printed
    assert "SPEECH_MODEL = 'exported'" in printed
