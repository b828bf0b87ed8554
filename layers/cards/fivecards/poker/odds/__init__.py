"""Exact odds. One bit of a Python integer stands for one class of boards, so that one `&` tests them all.

question   reads the hands, and gives the answer
deals      lists the deals that ranges allow, and merges those that are alike
classes    sorts the boards to come into classes, and makes masks of them
weights    counts the boards in a mask
contest    says who wins on each class; `holdem` and `omaha` each hold one by values and one by suit
tally      adds up the boards of each set of winners
"""
