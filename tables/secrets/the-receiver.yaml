title: The Receiver Closes In
die: d8
note: Roll whenever the party spends 100 gp or more in one place.
entries:
  - name: someone has asked for them by name
    tallies: 3
  - name: their coins are refused, as evidence
    tallies: 2
  - name: "[[bailiffs]]"
    tallies: 2
  - name: the Receiver
    number: 1
    tallies: 1
