"""Several kinds of card or thing: lists, groups and conditions."""
