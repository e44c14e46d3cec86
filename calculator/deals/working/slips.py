from calculator.deals.engine.slips import mistakes

__all__ = ["mistakes"]
