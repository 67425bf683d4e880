"""The Reference screen."""
