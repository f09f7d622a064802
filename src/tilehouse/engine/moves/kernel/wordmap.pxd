from tilehouse.engine.moves.kernel.lookup cimport WordMap


cdef class CompiledMap:
    cdef WordMap words
    cdef memoryview table
