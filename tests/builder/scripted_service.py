import os
import threading


class ScriptedService:
    """Stands in for `GpuService`. Its times are its process id."""

    def open(self, algorithms):
        self._process = os.getpid()
        return "a GPU"

    def check(self, bucket, behaviour):
        if behaviour == "crash":
            print("last words", flush=True)
            os._exit(3)
        if behaviour == "hang":
            threading.Event().wait()
        raise ValueError("far off")

    def time(self, *arguments):
        return self._process
