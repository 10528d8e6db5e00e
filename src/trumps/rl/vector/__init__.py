"""Many games of Trumps at once, for one learner."""
