"""Compiles every module in a `kernel` folder; all else is in pyproject.toml."""

import compileall
import multiprocessing
import os
import sys
import sysconfig
from importlib.util import find_spec
from pathlib import Path

from Cython.Build import cythonize
from setuptools import Extension, setup
from setuptools.command.build_ext import build_ext
from setuptools.errors import PlatformError

SOURCE = Path("src")
HEADERS = Path(sysconfig.get_path("include"))
# build_backend/backend.py asks for it only where the machine has no compiler of its own.
USES_ZIG = find_spec("ziglang") is not None
FLAGS = ["/O2"] if sys.platform == "win32" and not USES_ZIG else ["-O3", "-g0"]
# The kernels trust their input, and their arithmetic is C's.
DIRECTIVES = {
    "language_level": 3,
    "auto_pickle": False,
    "binding": False,
    "boundscheck": False,
    "wraparound": False,
    "cdivision": True,
    "infer_types": True,
}


class BuildKernels(build_ext):
    def run(self) -> None:
        if not (HEADERS / "Python.h").exists():
            raise PlatformError(
                "This Python has no C headers. Install them (on Debian or Ubuntu, python3-dev), "
                "or let uv bring its own Python: uv run --managed-python tilehouse"
            )
        # A process that is not forked would run this file again.
        forks = multiprocessing.get_start_method() == "fork"
        translated = cythonize(
            self.extensions,
            build_dir="build/cython",
            include_path=[SOURCE.as_posix()],
            compiler_directives=DIRECTIVES,
            nthreads=os.cpu_count() if forks else 0,
        )
        for extension, result in zip(self.extensions, translated, strict=True):
            extension.sources = result.sources
        self.parallel = os.cpu_count()
        super().run()
        if self.inplace:
            # An installer compiles only what it copies, and a clone should start as quickly.
            compileall.compile_dir(SOURCE, quiet=2)

    def build_extension(self, extension: Extension) -> None:
        if USES_ZIG:
            self._build_with_zig(extension)
        else:
            super().build_extension(extension)

    def _build_with_zig(self, extension: Extension) -> None:
        target = Path(self.get_ext_fullpath(extension.name))
        target.parent.mkdir(parents=True, exist_ok=True)
        python_library = f"python{sys.version_info.major}{sys.version_info.minor}"
        linking = {
            "darwin": ["-undefined", "dynamic_lookup"],
            "win32": [f"-L{Path(sys.base_prefix, 'libs')}", f"-l{python_library}"],
        }
        # Without "baseline", the result would run only on the kind of CPU that built it.
        command = [sys.executable, "-m", "ziglang", "cc", "-mcpu=baseline", "-shared", "-s", "-w"]
        command += [f"-I{folder}" for folder in (HEADERS, *extension.include_dirs)]
        if sys.platform == "win32" and sys.maxsize > 2**32:
            # Python 3.11's headers define it only for Microsoft's compiler.
            command.append("-DMS_WIN64")
        command += [*FLAGS, "-fwrapv", "-fno-strict-aliasing", "-DNDEBUG", *extension.sources]
        self.spawn([*command, *linking.get(sys.platform, ["-fPIC"]), "-o", str(target)])


kernels = [
    Extension(
        ".".join(path.relative_to(SOURCE).with_suffix("").parts),
        [path.as_posix()],
        include_dirs=[SOURCE.as_posix(), path.parent.as_posix()],
        depends=[header.as_posix() for header in sorted(SOURCE.glob("tilehouse/**/kernel/*.h"))],
        extra_compile_args=FLAGS,
    )
    for path in sorted(SOURCE.glob("tilehouse/**/kernel/*.py"))
    if path.stem != "__init__"
]

setup(ext_modules=kernels, cmdclass={"build_ext": BuildKernels})
