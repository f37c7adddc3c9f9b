"""The front ends without a screen: `--plain` and `--json` read the same typed lines."""
