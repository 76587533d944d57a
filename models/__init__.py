"""The shipped encoder and classifier, with what trains them."""
