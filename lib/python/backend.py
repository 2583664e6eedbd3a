"""Builds the wheel, for pip and for `make wheel`.

The Makefile builds the engine, so nothing is left for setuptools to do.  The
engine is loaded with ctypes, and one wheel serves every version of Python.
"""
import base64
import hashlib
import os
import re
import subprocess
import sys
import sysconfig
import tempfile
import zipfile
from pathlib import Path

METADATA = """\
Metadata-Version: 2.1
Name: deckhand
Version: {version}
Summary: Crazy Eights and Deuces Wild, for bots and for learners
Requires-Python: >=3.10
Provides-Extra: learning
Requires-Dist: gymnasium>=1.1; extra == "learning"
"""
WHEEL = """\
Wheel-Version: 1.0
Generator: deckhand
Root-Is-Purelib: false
Tag: {tag}
"""


def build_wheel(wheel_directory: str, config_settings: object = None,
                metadata_directory: object = None) -> str:
    """Does what pip asks of a build backend, and returns the wheel's name."""
    with tempfile.TemporaryDirectory() as build:
        subprocess.run(
            [os.environ.get("MAKE", "make"), f"-sj{os.cpu_count() or 1}", "-C",
             Path(__file__).resolve().parents[2], "wheel", f"BUILD={build}",
             f"PYTHON={sys.executable}"], check=True)
        wheel, = Path(build).glob("*.whl")
        Path(wheel_directory, wheel.name).write_bytes(wheel.read_bytes())
        return wheel.name


def record_line(name: str, data: bytes) -> str:
    digest = base64.urlsafe_b64encode(hashlib.sha256(data).digest())
    return f"{name},sha256={digest.decode().rstrip('=')},{len(data)}\n"


def pack(version: str, build: str, *names: str) -> None:
    """Packs these files of BUILD/python into a wheel in BUILD."""
    tag = "py3-none-" + re.sub(r"[-.]", "_", sysconfig.get_platform())
    info = f"deckhand-{version}.dist-info"
    files = {name: Path(build, "python", name).read_bytes() for name in names}
    files[f"{info}/METADATA"] = METADATA.format(version=version).encode()
    files[f"{info}/WHEEL"] = WHEEL.format(tag=tag).encode()
    record = "".join(record_line(*file) for file in files.items())
    files[f"{info}/RECORD"] = f"{record}{info}/RECORD,,\n".encode()
    path = Path(build, f"deckhand-{version}-{tag}.whl")
    with zipfile.ZipFile(path, "w") as wheel:
        for name, data in files.items():
            entry = zipfile.ZipInfo(name)
            entry.external_attr = 0o100644 << 16
            wheel.writestr(entry, data, zipfile.ZIP_DEFLATED)
    print(path)


if __name__ == "__main__":
    pack(*sys.argv[1:])
