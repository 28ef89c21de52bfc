kind: quick-fight
title: The Quick Fight
