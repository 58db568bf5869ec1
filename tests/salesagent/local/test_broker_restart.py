import os
import signal
import subprocess
import sys
from contextlib import suppress

from celery import Celery
from redis import RedisError

from salesagent.local.process import CODE_ROOT, wait_until
from salesagent.local.servers import Valkey
from salesagent.local.sharing import using

PATIENCE = 90


def test_a_worker_that_holds_a_delayed_task_outlives_a_restart_of_the_broker(home, tmp_path):
    valkey = Valkey(home)
    command = [sys.executable, "-m", "celery", "--app=salesagent", "--quiet", "worker", "--pool=threads"]
    command += ["--without-gossip", "--without-mingle", "--without-heartbeat"]
    environment = os.environ | {"BROKER_URL": valkey.url, "SALESAGENT_HOME": str(home.path), "CELERY_SKIP_CHECKS": "1"}
    environment["TMPDIR"] = str(tmp_path)  # where Celery lists the tasks that it lost

    def delayed_tasks():
        """A list for each worker that answers."""
        with suppress(RedisError), Celery(broker=valkey.url, set_as_current=False) as client:
            return list((client.control.inspect(timeout=0.5).scheduled() or {}).values())
        return []

    with using(home, [valkey]), subprocess.Popen(command, cwd=CODE_ROOT, env=environment) as worker:
        try:
            with Celery(broker=valkey.url, set_as_current=False) as client:
                client.send_task("conversations.tasks.sweep", queue="turns", countdown=3600)
            assert wait_until(lambda: any(delayed_tasks()), PATIENCE)

            valkey.send(signal.SIGKILL)
            assert wait_until(lambda: not valkey.is_running(), PATIENCE)
            valkey.start()
            valkey.wait()

            assert wait_until(lambda: worker.poll() is not None or delayed_tasks(), PATIENCE)
            assert worker.poll() is None
        finally:
            worker.kill()
