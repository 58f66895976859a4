"""Runs the numbered items of any job: in this process, in a pool or on a Dask cluster."""

from wartable.lab.running.job import Job, Total, fingerprint
from wartable.lab.running.runner import Cancelled, Runner, cores
from wartable.lab.running.saving import SavedRun
from wartable.lab.running.shift import pulse

__all__ = ["Cancelled", "Job", "Runner", "SavedRun", "Total", "cores", "fingerprint", "pulse"]
