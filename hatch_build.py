"""Builds the browser client into the package, so that an installed wheel needs no Node."""

import shutil
import subprocess
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class ClientBuildHook(BuildHookInterface):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        root = Path(self.root)
        from_sdist = (root / "PKG-INFO").exists()
        if version == "editable" or from_sdist:  # The Makefile builds it; an sdist carries it.
            return
        npm = shutil.which("npm")
        if npm is None:
            raise RuntimeError(
                "Building wartable from source needs Node 20 or later, and npm is not on PATH. "
                "Install Node, or install a built wheel."
            )
        if not (root / "web" / "node_modules").exists():
            subprocess.run([npm, "ci", "--no-audit", "--no-fund"], cwd=root / "web", check=True)
        subprocess.run([npm, "run", "build"], cwd=root / "web", check=True)
