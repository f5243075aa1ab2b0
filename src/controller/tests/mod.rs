//! The controller, tested with storage in memory and a clock that the tests move.
