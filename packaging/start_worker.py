"""Runs ahead of the frozen `razz-trainer`. A worker process goes no further, and so loads no Qt."""

import multiprocessing

multiprocessing.freeze_support()
