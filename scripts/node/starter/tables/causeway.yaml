kind: frequency
title: The Causeway
every: 1 hour
normal: salt-marsh
