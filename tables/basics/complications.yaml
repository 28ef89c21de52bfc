title: Complications
die: d10
entries:
  - they are lost, and won’t admit it: 3
  - one of them is badly hurt: 2
  - they have a prisoner: 2
  - they mistake you for the bailiffs: 1
  - something worse is following them: 1
  - name: roll twice
    again: 2
    tallies: 1
