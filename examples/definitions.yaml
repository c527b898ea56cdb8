# One line per label: its name, a colon, and what it means, as you would tell a new colleague.
# Put quotes around a definition that itself has a colon.
#
# Each text gets exactly one label, so one label must mean "none of these". Without the last line,
# "Thanks for the recipe" would have to be a threat, an insult or hate.
threat: The text threatens someone with violence, or wishes harm on them.
insult: The text calls a person names or belittles them, but not for their identity.
hate: The text attacks people for their race, religion, gender, sexuality, disability or origin.
none of these: An ordinary, harmless comment. It may disagree or complain, but it abuses nobody.
