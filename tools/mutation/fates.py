"""What became of each mutant in a sample, saved as it happens so that a stopped run can go on."""

import msgspec


class Fate(msgspec.Struct):
    mutant: str
    queue: list[str] | None = None
    """The tests that it has yet to face, or None until a survey has found them."""
    reached: bool = False
    killer: str = ""
    retried: bool = False
    """It outlived the first run, so its death says nothing of mutants outside the sample."""

    def __str__(self):
        verdict = "Died" if self.killer else "Survived" if self.reached else "Unreached"
        return f"{verdict} {self.mutant}"


class Fates:
    def __init__(self, names, path=None):
        self.path, self.all = path, [Fate(name) for name in names]
        if path and path.exists():
            self.all = msgspec.json.decode(path.read_bytes(), type=list[Fate])
            if [fate.mutant for fate in self.all] != names:
                raise ValueError(f"{path} is of another sample, or the rules have changed since.")

    def reopen_survivors(self):
        if any(fate.queue != [] and not fate.retried for fate in self.all):
            raise ValueError("--again needs the --fates of a finished run.")
        for fate in self.all:
            if not fate.killer:
                fate.queue, fate.retried = None, True

    def save(self):
        if self.path:
            draft = self.path.with_name(f"{self.path.name}.new")
            draft.write_bytes(msgspec.json.format(msgspec.json.encode(self.all)))
            draft.replace(self.path)
