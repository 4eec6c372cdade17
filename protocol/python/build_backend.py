"""The PEP 517 build backend: it runs CMake and packs the result.

It needs no Python package, so `pip install --no-build-isolation` works with any Python.
`--config-settings build-dir=FOLDER` keeps the build, and CMAKE_ARGS adds options for CMake.
"""

import base64
import hashlib
import io
import os
import re
import shlex
import shutil
import subprocess
import sys
import sysconfig
import tarfile
import tempfile
import zipfile
from pathlib import Path

if sys.version_info >= (3, 11):
    import tomllib
else:
    import tomli as tomllib

HERE = Path(__file__).resolve().parent
# An sdist has its own copy of the C++ sources.
ROOT = HERE / "source" if (HERE / "source").is_dir() else HERE.parents[1]
SOURCES = (
    "CMakeLists.txt LICENSE movegen eval search engine protocol/diagram.cpp protocol/diagram.hpp "
    "protocol/library protocol/python/module.cmake protocol/python/module.cpp"
).split()
VERSION = re.findall(r"project\(riposte VERSION (\S+)", (ROOT / "CMakeLists.txt").read_text())[0]
STEM = f"riposte-{VERSION}"

Settings = dict[str, str] | None


def _metadata() -> bytes:
    project = tomllib.loads((HERE / "pyproject.toml").read_text())["project"]
    return (
        f"Metadata-Version: 2.1\nName: {project['name']}\nVersion: {VERSION}\n"
        f"Summary: {project['description']}\nRequires-Python: {project['requires-python']}\n"
    ).encode()


def _wheel_tag() -> str:
    python = "cp{}{}".format(*sys.version_info)
    platform = re.sub(r"[-.]", "_", sysconfig.get_platform())
    return f"{python}-{python}{sys.abiflags}-{platform}"


def _dist_info() -> dict[str, bytes]:
    wheel = f"Wheel-Version: 1.0\nGenerator: riposte\nRoot-Is-Purelib: false\nTag: {_wheel_tag()}\n"
    return {
        f"{STEM}.dist-info/METADATA": _metadata(),
        f"{STEM}.dist-info/WHEEL": wheel.encode(),
        f"{STEM}.dist-info/LICENSE": (ROOT / "LICENSE").read_bytes(),
    }


def _package_files() -> list[Path]:
    return sorted(path for path in (HERE / "riposte").iterdir() if path.is_file())


def _compile(build: Path, prefix: Path) -> Path:
    """Returns the extension module."""
    if not shutil.which("cmake"):
        raise SystemExit("building riposte needs CMake 3.20 or later on the PATH")
    options = [
        "-DRIPOSTE_PYTHON=ON",
        "-DRIPOSTE_WERROR=OFF",
        "-DCMAKE_UNITY_BUILD=ON",
        "-DCMAKE_UNITY_BUILD_BATCH_SIZE=0",
        f"-DPython_EXECUTABLE={sys.executable}",
        # A conda environment has its own libraries.
        f"-DCMAKE_PREFIX_PATH={sys.prefix}",
        *shlex.split(os.environ.get("CMAKE_ARGS", "")),
    ]
    jobs = os.environ.get("CMAKE_BUILD_PARALLEL_LEVEL") or str(os.cpu_count() or 1)
    subprocess.run(["cmake", "-S", ROOT, "-B", build, *options], check=True)
    subprocess.run(["cmake", "--build", build, "--parallel", jobs], check=True)
    subprocess.run(["cmake", "--install", build, "--prefix", prefix, "--strip"], check=True)
    return next((prefix / "riposte").iterdir())


def _record_line(name: str, content: bytes) -> str:
    digest = base64.urlsafe_b64encode(hashlib.sha256(content).digest()).decode().rstrip("=")
    return f"{name},sha256={digest},{len(content)}\n"


def prepare_metadata_for_build_wheel(
    metadata_directory: str, config_settings: Settings = None
) -> str:
    Path(metadata_directory, f"{STEM}.dist-info").mkdir(exist_ok=True)
    for name, content in _dist_info().items():
        Path(metadata_directory, name).write_bytes(content)
    return f"{STEM}.dist-info"


def build_wheel(
    wheel_directory: str, config_settings: Settings = None, metadata_directory: str | None = None
) -> str:
    with tempfile.TemporaryDirectory() as scratch:
        build = Path((config_settings or {}).get("build-dir") or Path(scratch, "build"))
        paths = [*_package_files(), _compile(build, Path(scratch, "install"))]
        files = {f"riposte/{path.name}": path.read_bytes() for path in paths} | _dist_info()
    record = f"{STEM}.dist-info/RECORD"
    lines = [_record_line(name, content) for name, content in files.items()]
    files[record] = "".join([*lines, f"{record},,\n"]).encode()

    file_name = f"{STEM}-{_wheel_tag()}.whl"
    with zipfile.ZipFile(Path(wheel_directory, file_name), "w", zipfile.ZIP_DEFLATED) as wheel:
        for name, content in files.items():
            wheel.writestr(name, content)
    return file_name


def build_sdist(sdist_directory: str, config_settings: Settings = None) -> str:
    file_name = f"{STEM}.tar.gz"
    with tarfile.open(Path(sdist_directory, file_name), "w:gz") as sdist:
        for path in [HERE / "pyproject.toml", HERE / "build_backend.py", *_package_files()]:
            sdist.add(path, f"{STEM}/{path.relative_to(HERE)}")
        for source in SOURCES:
            sdist.add(ROOT / source, f"{STEM}/source/{source}")
        info = tarfile.TarInfo(f"{STEM}/PKG-INFO")
        info.size = len(_metadata())
        sdist.addfile(info, io.BytesIO(_metadata()))
    return file_name
