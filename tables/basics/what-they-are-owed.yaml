# A d66 is two d6s read as tens and ones: 36 entries, all equally likely.
title: What They Are Owed
die: d66
note: Roll for anything that can talk. Whoever settles the claim has made a friend.
entries:
  - eleven years’ wages
  - a cow, and all her calves since
  - an apology, in writing
  - the bones of a grandmother
  - a seat at the coronation
  - the other boot
  - a bridge, paid for and never built
  - one night’s sleep
  - the hand of a princess, now ninety
  - a name, lent for a christening
  - every third herring
  - a rematch
  - the view from a certain hill
  - a bell, melted for pennies
  - a pardon, signed but not sent
  - forty barrels of the good year
  - a shadow, left as a deposit
  - the last verse of a song
  - a decent burial
  - a river, since diverted
  - the return of a ladder
  - a knighthood
  - an egg, taken for safe keeping
  - the month of May
  - a son, enlisted by mistake
  - first refusal on the moon
  - a tooth, now a holy relic
  - the answer to a riddle
  - a statue, with the right nose
  - silence on alternate days
  - the ransom of a man who escaped
  - a dance
  - their own front door
  - the interest, never mind the rest
  - they forget, but it was a great deal
  - nothing; they owe, and want to pay
